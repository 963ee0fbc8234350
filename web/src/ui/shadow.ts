// Shows a whole web page that the host has made, such as handouts, as a part of this one.

/** Every text in the document is escaped, so these tags can only be its own. */
const inside = (html: string, tag: string) =>
  html.slice(html.indexOf(`<${tag}>`) + tag.length + 2, html.lastIndexOf(`</${tag}>`));

/**
 * The page's policy forbids a `<style>` element, in a frame too, but not a style sheet that a script makes. A shadow
 * tree keeps that sheet and the page's own apart, except for the paper's margins, which only the document can set.
 * It returns a function that takes those off again.
 */
export function showInShadow(element: HTMLElement, html: string) {
  const shadow = element.shadowRoot ?? element.attachShadow({ mode: "open" });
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
