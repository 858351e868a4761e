import type { KeyboardEvent } from "react";

// WebKit ends a composition before the key that confirms or cancels it, and marks that key only by this code.
const composingKey = 229;

/** Whether a key belongs to an input method, as when typing Chinese. */
export function composing(event: KeyboardEvent) {
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  return event.nativeEvent.isComposing || event.keyCode === composingKey;
}
