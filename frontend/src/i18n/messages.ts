import { backups } from "../features/backups/messages";
import { cuda } from "../features/cuda/messages";
import { data } from "../features/data/messages";
import { debug } from "../features/debug/messages";
import { map } from "../features/map/messages";
import { novel } from "../features/novel/messages";
import { pipeline } from "../features/pipeline/messages";
import { providers } from "../features/providers/messages";
import { studio } from "../features/studio/messages";
import { tuning } from "../features/tuning/messages";
import { en } from "./en";
import { ru } from "./ru";
import { zh } from "./zh";

export const messages = {
  en: { ...en, backups: backups.en, map: map.en, novel: novel.en, studio: studio.en, pipeline: pipeline.en, providers: providers.en, data: data.en, debug: debug.en, tuning: tuning.en, cuda: cuda.en },
  ru: { ...ru, backups: backups.ru, map: map.ru, novel: novel.ru, studio: studio.ru, pipeline: pipeline.ru, providers: providers.ru, data: data.ru, debug: debug.ru, tuning: tuning.ru, cuda: cuda.ru },
  zh: { ...zh, backups: backups.zh, map: map.zh, novel: novel.zh, studio: studio.zh, pipeline: pipeline.zh, providers: providers.zh, data: data.zh, debug: debug.zh, tuning: tuning.zh, cuda: cuda.zh },
};
export type Language = keyof typeof messages;
