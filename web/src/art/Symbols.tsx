import { BadgeSymbols } from "./pieces/Badges";
import { BeastSymbols } from "./pieces/Beasts";
import { FigureSymbols } from "./pieces/Figure";
import { WeaponSymbols } from "./pieces/Weapons";
import { FlameSymbol } from "./Sites";
import { SmokeSymbols } from "./Smoke";
import { PropSymbols } from "./terrain/Props";
import { Textures } from "./terrain/Textures";

/** Everything that the page's drawings refer to by name. */
export function Symbols() {
  return (
    <svg class="symbols" aria-hidden="true">
      <defs>
        <Textures />
        <PropSymbols />
        <FigureSymbols />
        <WeaponSymbols />
        <BeastSymbols />
        <FlameSymbol />
        <SmokeSymbols />
        <BadgeSymbols />
      </defs>
    </svg>
  );
}
