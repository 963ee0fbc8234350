import { WhoseDice } from "../dice/WhoseDice";
import { hintAfresh, hinting, setHinting } from "../learning/told";
import type { Session } from "../match/session";
import { AllowAlerts } from "../multiplayer/TurnAlerts";
import { SPEEDS, setSpeed, speed } from "../playback/speed";
import { setSound, soundOn } from "../sound/speaker";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { request } from "../ui/notice";
import { capitalised } from "../ui/words";
import { Concede } from "./Concede";
import { StandingOrders } from "./StandingOrders";

function OwnDice({ session }: { session: Session }) {
  return (
    <WhoseDice
      board={session.board}
      people={session.attendance.value.holds.filter((side) => session.players.value[side] === "person")}
      typists={session.view.value.typists}
      onChange={(side, typed) => request({ type: "set_dice", sides: [side], typed })}
    />
  );
}

export function Settings({ session, onClose }: { session?: Session; onClose(): void }) {
  return (
    <Dialog title="Settings" onClose={onClose}>
      <div class="stack">
        <Choice
          label="Sound"
          value={soundOn.value ? "on" : "off"}
          choices={[
            ["on", "Play sounds"],
            ["off", "Silent"],
          ]}
          onChange={(choice) => setSound(choice === "on")}
        />
        {!session?.opened.real_table && (
          <>
            <Choice
              label="Speed of dice, moves and shots"
              value={speed.value}
              choices={SPEEDS.map((name) => [name, capitalised(name)])}
              onChange={setSpeed}
            />
            <Choice
              label="Hints, the first time that each rule matters"
              value={hinting.value}
              choices={[
                ["on", "On"],
                ["off", "Off"],
              ]}
              onChange={setHinting}
            />
            <div class="actions">
              <button
                type="button"
                class="button"
                onClick={() => {
                  hintAfresh();
                  onClose();
                }}
              >
                Show all the hints again
              </button>
            </div>
          </>
        )}
        {session && <OwnDice session={session} />}
        {session && <StandingOrders session={session} />}
        {session && <AllowAlerts session={session} />}
        {session && <Concede session={session} onDone={onClose} />}
      </div>
    </Dialog>
  );
}
