import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** In CSS pixels, with its margins. */
const SHEET_WIDTH = 790;

/** Every text in the document is escaped, so these tags can only be its own. */
const inside = (html: string, tag: string) =>
  html.slice(html.indexOf(`<${tag}>`) + tag.length + 2, html.lastIndexOf(`</${tag}>`));

/**
 * The page's policy forbids a `<style>` element, in a frame too, but not a style sheet that a script makes. A shadow
 * tree keeps that sheet and the page's own apart, except for the paper's margins, which only the document can set.
 */
function show(shadow: ShadowRoot, html: string) {
  const [sheets, paper] = [new CSSStyleSheet(), new CSSStyleSheet()];
  sheets.replaceSync(inside(html, "style"));
  for (const rule of sheets.cssRules) {
    if (rule instanceof CSSPageRule) paper.insertRule(rule.cssText);
  }
  shadow.adoptedStyleSheets = [sheets];
  shadow.innerHTML = inside(html, "body");
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, paper];
  return () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== paper);
  };
}

/** The handouts as they will print. While `covered`, private sheets show only their headings on the screen. */
export function Sheets({ html, leftOut, covered }: { html: string; leftOut: string[]; covered: boolean }) {
  const frame = useRef<HTMLDivElement>(null);
  const [fit, setFit] = useState(1);
  useLayoutEffect(() => {
    const element = frame.current;
    return element ? show(element.shadowRoot ?? element.attachShadow({ mode: "open" }), html) : undefined;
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
