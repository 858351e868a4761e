export const presets = ["quick", "storyteller", "keeper"] as const;
export type Preset = (typeof presets)[number];
