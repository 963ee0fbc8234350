import { useEffect, useMemo, useState } from "preact/hooks";
import { host, Refusal, Unreachable } from "../host/host";
import { latestOnly } from "../host/latest";
import type { Ask, OddsAnswer, OddsBand, OddsField } from "../protocol";

export interface Answered {
  /** The request, as JSON. */
  to: string;
  fields: OddsField[];
  problem?: { message: string; field: string };
  answer?: OddsAnswer;
  bands: OddsBand[];
}

async function answerTo(ask: Ask, before?: Answered): Promise<Answered> {
  const to = JSON.stringify(ask);
  if (before?.to === to) return before;
  try {
    return { to, ...(await host.ask(ask, "odds_answered")) };
  } catch (error) {
    if (error instanceof Unreachable || !(error instanceof Refusal)) throw error;
    return { to, fields: before?.fields ?? [], problem: error, bands: [] };
  }
}

/** An answer for each case. The last ones stand while the next are `awaited`, so that nothing flickers. */
export function useOdds(asks: Ask[]): { answers: Answered[]; awaited: boolean } {
  const [answers, setAnswers] = useState<Answered[]>([]);
  const queue = useMemo(() => ({ run: latestOnly(), last: [] as Answered[] }), []);
  const keys = asks.map((ask) => JSON.stringify(ask));
  const up = host.isReachable.value;
  useEffect(() => {
    if (!up) return;
    queue.run(async () => {
      const next = [];
      for (const [index, ask] of asks.entries()) next.push(await answerTo(ask, queue.last[index] ?? queue.last[0]));
      queue.last = next;
      setAnswers(next);
    });
  }, [up, keys.join()]);
  return { answers: answers.slice(0, asks.length), awaited: keys.some((key, index) => answers[index]?.to !== key) };
}
