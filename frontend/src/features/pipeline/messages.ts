const en = {};

const ru: typeof en = {};

const zh: typeof en = {};

export const pipeline = { en, ru, zh };
