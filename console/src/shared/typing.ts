/** How long the keys must rest before what was typed is sent. */
export const TYPING_PAUSE_MS = 300;
