export const TABLE_ID = "viewport";

export const focusTable = () => document.getElementById(TABLE_ID)?.focus({ preventScroll: true });
