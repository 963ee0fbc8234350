import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { type ComponentChildren, h } from "preact";
import { Mark } from "./marks";

const CLAUSE = /^\*\*([A-Z]\d+)\b/;
const MARK = /\[([SRNP])\]/;

export const clauseElement = (clause: string) => `clause-${clause}`;

const withMarks = (text: string) => text.split(MARK).map((part, i) => (i % 2 ? <Mark key={i} letter={part} /> : part));

function Item({ item }: { item: Tokens.ListItem }) {
  const clause = CLAUSE.exec(item.text)?.[1];
  if (!clause) return <li>{nodes(item.tokens)}</li>;
  return (
    <li id={clauseElement(clause)} class="clause" tabIndex={-1}>
      {nodes(item.tokens)}
    </li>
  );
}

function Table({ table: { header, rows } }: { table: Tokens.Table }) {
  return (
    <table>
      <thead>
        <tr>{header.map(({ tokens }) => h("th", { scope: "col" }, nodes(tokens)))}</tr>
      </thead>
      <tbody>
        {rows.map((row) =>
          h(
            "tr",
            null,
            row.map(({ tokens }) => h("td", null, nodes(tokens))),
          ),
        )}
      </tbody>
    </table>
  );
}

function node(token: MarkedToken): ComponentChildren {
  switch (token.type) {
    case "heading":
      return h(`h${Math.min(token.depth + 1, 6)}`, null, nodes(token.tokens));
    case "paragraph":
      return <p>{nodes(token.tokens)}</p>;
    case "list":
      return h(
        token.ordered ? "ol" : "ul",
        null,
        token.items.map((item) => h(Item, { item })),
      );
    case "table":
      return <Table table={token} />;
    case "strong":
    case "em":
    case "blockquote":
      return h(token.type, null, nodes(token.tokens));
    case "codespan":
    case "code":
      return <code>{token.text}</code>;
    case "link":
      return nodes(token.tokens);
    case "text":
      return token.tokens ? nodes(token.tokens) : withMarks(token.text);
    case "escape":
      return token.text;
    case "space":
      return null;
    default:
      return token.raw;
  }
}

const nodes = (tokens: Token[]) => tokens.map((token) => node(token as MarkedToken));

/** Markdown as elements. Any HTML in it stays text. */
export const markdown = (source: string) => nodes(Lexer.lex(source));
