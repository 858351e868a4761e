const en = {};

const ru: typeof en = {};

const zh: typeof en = {};

export const studio = { en, ru, zh };
