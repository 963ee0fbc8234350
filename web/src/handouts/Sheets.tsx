import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { showInShadow } from "../ui/shadow";

/** In CSS pixels, with its margins. */
const SHEET_WIDTH = 790;

/** The handouts as they will print. While `covered`, private sheets show only their headings on the screen. */
export function Sheets({ html, leftOut, covered }: { html: string; leftOut: string[]; covered: boolean }) {
  const frame = useRef<HTMLDivElement>(null);
  const [fit, setFit] = useState(1);
  useLayoutEffect(() => {
    const element = frame.current;
    return element ? showInShadow(element, html) : undefined;
  }, [html]);
  useLayoutEffect(() => {
    const shadow = frame.current?.shadowRoot;
    shadow?.firstElementChild?.classList.toggle("covered", covered);
    for (const sheet of shadow?.querySelectorAll<HTMLElement>(".sheet") ?? []) {
      sheet.hidden = leftOut.includes(sheet.dataset.part ?? "");
    }
  }, [html, leftOut, covered]);
  useEffect(() => {
    const observer = new ResizeObserver(() => setFit(Math.min(1, document.body.clientWidth / SHEET_WIDTH)));
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);
  return <div ref={frame} class="handout-sheets" style={{ "--fit": fit }} />;
}
