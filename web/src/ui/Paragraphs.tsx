export const Paragraphs = ({ text }: { text: string }) => (
  <div class="paragraphs">
    {text.split(/\n\s*\n/).map((paragraph, i) => (
      <p key={i}>{paragraph}</p>
    ))}
  </div>
);
