const en = {};

const ru: typeof en = {};

const zh: typeof en = {};

export const data = { en, ru, zh };
