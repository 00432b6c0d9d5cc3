// The page's words: a module for each area and language. The English one gives the area its type, so
// the type checker finds whatever a translation lacks.
import { type Settings, settings } from '../storage/settings';
import { analysis as analysisAr } from './analysis.ar';
import { analysis as analysisEn } from './analysis.en';
import { app as appAr } from './app.ar';
import { app as appEn } from './app.en';
import { backup as backupAr } from './backup.ar';
import { backup as backupEn } from './backup.en';
import { board as boardAr } from './board.ar';
import { board as boardEn } from './board.en';
import { coach as coachAr } from './coach.ar';
import { coach as coachEn } from './coach.en';
import { house as houseAr } from './house.ar';
import { house as houseEn } from './house.en';
import { play as playAr } from './play.ar';
import { play as playEn } from './play.en';
import { review as reviewAr } from './review.ar';
import { review as reviewEn } from './review.en';
import { rooms as roomsAr } from './rooms.ar';
import { rooms as roomsEn } from './rooms.en';

export function translated<Text>(versions: Record<Settings['language'], Text>): () => Text {
  return () => versions[settings.language];
}

export const analysisText = translated({ en: analysisEn, ar: analysisAr });
export const appText = translated({ en: appEn, ar: appAr });
export const backupText = translated({ en: backupEn, ar: backupAr });
export const boardText = translated({ en: boardEn, ar: boardAr });
export const coachText = translated({ en: coachEn, ar: coachAr });
export const houseText = translated({ en: houseEn, ar: houseAr });
export const playText = translated({ en: playEn, ar: playAr });
export const reviewText = translated({ en: reviewEn, ar: reviewAr });
export const roomText = translated({ en: roomsEn, ar: roomsAr });

/** For dates and numbers. Digits are Western in both languages, as they are in the notation. */
export function locale(): string {
  return settings.language === 'ar' ? 'ar-OM-u-nu-latn' : 'en-GB';
}
