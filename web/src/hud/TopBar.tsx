import type { ComponentChildren } from "preact";
import { panel, togglePanel } from "../panel/panel";
import { Tally } from "../panel/Tally";
import type { Stage } from "../playback/stage";
import type { Board } from "../protocol";
import { links } from "../route";
import { Icon, IconButton } from "../ui/Icon";
import { roundOf } from "../ui/words";

interface TopBarProps {
  board: Board;
  stage: Stage;
  /** Marks the log's button, where the log is out of sight. */
  unread?: boolean;
  children?: ComponentChildren;
}

export function TopBar({ board, stage, unread, children }: TopBarProps) {
  const { round, rounds, phase, deck, scores } = stage.scene.value;
  return (
    <header class="top-bar">
      <a class="icon-button" href={links.front} aria-label="Front page" title="Front page">
        <Icon name="home" />
      </a>
      <h1>{board.title}</h1>
      <p class="round">
        <b>{roundOf(board.round_word, round, rounds)}</b>
        <span>{phase}</span>
        <span class="roomy">{deck}</span>
      </p>
      <Tally board={board} scores={scores} />
      <nav aria-label="Game">
        <IconButton
          icon="log"
          label="Scores and log"
          class={`icon-button cramped${unread ? " unread" : ""}`}
          aria-description={unread ? "Somebody has spoken" : undefined}
          aria-pressed={panel.value === "log"}
          onClick={() => togglePanel("log")}
        />
        <IconButton
          icon="book"
          label="Rules"
          worded
          aria-pressed={panel.value === "rules"}
          onClick={() => togglePanel("rules")}
        />
        {children}
      </nav>
    </header>
  );
}
