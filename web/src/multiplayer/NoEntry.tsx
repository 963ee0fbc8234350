import { useEffect } from "preact/hooks";
import icon from "../art/icons/icon.svg";
import { token } from "../host/tokens";
import { guestToken, links } from "../route";
import { useTitle } from "../ui/useTitle";
import { forgetLink, visitedLinks } from "./visited";

/** The page for somebody with no link, or a wrong one. */
export function NoEntry() {
  const [given, asGuest] = [token.value, guestToken.value !== undefined];
  const heading = given || asGuest ? "This link does not work" : "You need a link";
  const others = visitedLinks().filter((link) => link.token !== given);
  useTitle(heading);
  useEffect(() => forgetLink(given), [given]);
  return (
    <main class="no-entry">
      <div class="paper stack">
        <h1>
          <img src={icon} alt="" /> {heading}
        </h1>
        {asGuest ? (
          <p>
            Part of it may be missing, or the host may have replaced it or deleted its game. Ask the host for your link
            or QR code again: it is under <b>Players</b>, at the top of their table.
          </p>
        ) : (
          <>
            <p>
              <b>To join a game,</b> scan your seat’s QR code, or open the link that the host sent you.
            </p>
            <p>
              <b>If you are the host,</b> open the whole link that Grapeshot printed when it started, after “The table
              is at”.
            </p>
          </>
        )}
      </div>
      {others.length > 0 && (
        <section aria-label="Your games">
          <h2 class="ruled">Your games</h2>
          <ul class="stored-matches">
            {others.map(({ token, title, place }) => (
              <li key={token} class="stored paper">
                <div>
                  <h3>{title}</h3>
                  <p class="quiet">{place}</p>
                </div>
                <a class="button primary" href={links.join(token)}>
                  Continue
                </a>
              </li>
            ))}
          </ul>
        </section>
      )}
    </main>
  );
}
