const en = {};

const ru: typeof en = {};

const zh: typeof en = {};

export const debug = { en, ru, zh };
