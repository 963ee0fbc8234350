/** Where each part of a rule comes from. */
const MARKS: Record<string, string> = {
  S: "The source says so",
  R: "A ruling, where the source is unclear",
  N: "New, where it is silent",
  P: "From public descriptions of the base game",
};

export function Mark({ letter }: { letter: string }) {
  return (
    <abbr class={`mark mark-${letter}`} title={MARKS[letter]}>
      {letter}
    </abbr>
  );
}

/** Explains the marks that some books use. */
export function MarksKey({ books }: { books: string[] }) {
  const used = Object.entries(MARKS).filter(([letter]) => books.some((book) => book.includes(`[${letter}]`)));
  return (
    <ul class="marks-key" aria-label="What the marks mean">
      {used.map(([letter, meaning]) => (
        <li key={letter}>
          <Mark letter={letter} /> {meaning}
        </li>
      ))}
    </ul>
  );
}
