const en = {};

const ru: typeof en = {};

const zh: typeof en = {};

export const novel = { en, ru, zh };
