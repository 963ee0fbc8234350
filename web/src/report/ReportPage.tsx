import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { addTools, copyPost } from "../../../data/report/tools.js";
import { host } from "../host/host";
import { useAnswer } from "../host/useAnswer";
import { Feed } from "../match/feed";
import type { BattleReport } from "../protocol";
import { links } from "../route";
import { saveAs } from "../ui/saveAs";
import { showInShadow } from "../ui/shadow";
import { useTitle } from "../ui/useTitle";
import { Waiting } from "../ui/Waiting";

const LANGUAGES = ["Markdown", "BBCode"];

async function reportOf(match: string) {
  const { opened } = await Feed.open(match);
  return { isRecording: opened.recording, report: await host.ask({ type: "get_battle_report" }, "battle_report") };
}

function Report({ match, report, isRecording }: { match: string; report: BattleReport; isRecording: boolean }) {
  const frame = useRef<HTMLDivElement>(null);
  const [said, setSaid] = useState("");
  useLayoutEffect(() => {
    const element = frame.current;
    const hide = element ? showInShadow(element, report.html) : undefined;
    if (element?.shadowRoot) addTools(element.shadowRoot);
    return hide;
  }, [report]);
  const copy = async (language: string) => {
    const shadow = frame.current?.shadowRoot;
    const isCopied = shadow && (await copyPost(shadow, language));
    setSaid(isCopied ? `Copied as ${language}. Paste it into your post.` : "Copy the text that is selected below.");
  };
  return (
    <>
      <nav class="report-tools actions" aria-label="Battle report">
        <button type="button" class="button primary" onClick={() => saveAs(report.name, report.html)}>
          Save as a file
        </button>
        {LANGUAGES.map((language) => (
          <button key={language} type="button" class="button" onClick={() => copy(language)}>
            Copy {language}
          </button>
        ))}
        <a class="button" href={isRecording ? links.replay(match) : links.match(match)}>
          Back to the game
        </a>
        {host.isOurs && (
          <a class="button" href={links.front}>
            Front page
          </a>
        )}
        <p role="status">{said}</p>
      </nav>
      <div ref={frame} />
    </>
  );
}

export function ReportPage({ match }: { match: string }) {
  const { answer, failure } = useAnswer(() => reportOf(match), match, { lasting: true });
  useTitle(answer ? `${answer.report.title}: battle report` : "Battle report");
  return answer ? <Report match={match} {...answer} /> : <Waiting failure={failure} />;
}
