export const INK = "#3a2a1a";
export const SHADOW = "#2a1c0c";
export const GRASS = "#a9b86c";
export const SAND = "#ecd7a2";
export const DIRT = "#cfb07c";
export const SHALLOWS = "#8cc9be";
export const DEEP = "#3f8c9c";
export const FOAM = "#f7fbef";
export const BRASS = "#e8b948";
export const CANVAS = "#fdf6e3";
export const WOOD = { dark: "#5c3d22", mid: "#96683a", light: "#c39660" };
export const STONE = { dark: "#6b665c", mid: "#a39d8f", light: "#cfc9b8" };
export const MUD = { dark: "#96603a", mid: "#c08a58", light: "#dcae7c" };
export const LEAF = { edge: "#2c4523", dark: "#45692f", mid: "#5f8a3c", light: "#86ab52" };

/** Light comes from the top left, so whatever stands `height` inches proud throws its shadow this way. */
export const shadowOf = (height: number) => `translate(${height} ${height * 1.25})`;
