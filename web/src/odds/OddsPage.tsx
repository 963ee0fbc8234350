import { host } from "../host/host";
import { useAnswer } from "../host/useAnswer";
import type { GameQuestions, OddsHouse } from "../protocol";
import { links } from "../route";
import { Icon } from "../ui/Icon";
import { useTitle } from "../ui/useTitle";
import { Waiting } from "../ui/Waiting";
import { capitalised } from "../ui/words";
import { type Address, BY_THE_BOOK, linkTo, linkToQuestion, useAddress } from "./address";
import { houseOf } from "./house";
import { Question } from "./Question";

/** A list where there is room for one, and otherwise a menu. */
function Questions({ games, address }: { games: GameQuestions[]; address: Address }) {
  const here = linkToQuestion(address, address.game, address.question);
  const linksOf = ({ name: game, questions }: GameQuestions) =>
    questions.map(({ name, about }) => ({ name, about, link: linkToQuestion(address, game, name) }));
  return (
    <nav class="odds-questions" aria-label="Questions">
      <select
        class="cramped"
        aria-label="Question"
        value={here}
        onChange={({ currentTarget }) => location.assign(currentTarget.value)}
      >
        {games.map((game) => (
          <optgroup key={game.name} label={game.title}>
            {linksOf(game).map(({ about, link }) => (
              <option key={link} value={link}>
                {about}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      {games.map((game) => (
        <section key={game.name} class="roomy" aria-label={game.title}>
          <h2>{game.title}</h2>
          {linksOf(game).map(({ name, about, link }) => (
            <a key={link} href={link} title={about} aria-current={link === here ? "page" : undefined}>
              {capitalised(name)}
            </a>
          ))}
        </section>
      ))}
    </nav>
  );
}

function HouseRules({ house, address }: { house: OddsHouse; address: Address }) {
  const { title, rules } = house;
  if (rules.length === 0) return <p class="quiet">{title} has no house rules, so these odds are by the book.</p>;
  return (
    <details class="odds-house" open={rules.length <= 4}>
      <summary>
        With the house rules of <b>{title}</b>
      </summary>
      <ul>
        {rules.map(({ field, label, value, usual }) => (
          <li key={field}>
            {label}: <b>{value}</b> {usual && <span class="quiet">(the book has {usual})</span>}
          </li>
        ))}
      </ul>
      <a href={linkTo({ ...address, ...BY_THE_BOOK })}>Leave them aside</a>
    </details>
  );
}

export function OddsPage() {
  const [asked, setAddress] = useAddress();
  const key = JSON.stringify([asked.scenario, asked.house, asked.settings]);
  const load = async () => {
    const rules = await houseOf(asked);
    return { key, rules, ...(await host.ask({ type: "get_odds_questions", ...rules }, "odds_questions")) };
  };
  const { answer, failure } = useAnswer(load, key, { forAnybody: true });
  useTitle("Odds");
  if (!answer) return <Waiting failure={failure} />;

  const { games } = answer;
  const house = answer.key === key ? answer.house : undefined;
  const game = games.find(({ name }) => name === (asked.game || house?.game || name));
  const card = game?.questions.find(({ name }) => name === (asked.question || name));
  if (!game || !card) return <Waiting failure={`there is no odds question “${asked.game} ${asked.question}”.`} />;
  const address = { ...asked, game: game.name, question: card.name };

  return (
    <div class="odds">
      <header>
        <a class="icon-button" href={links.front} aria-label="Front page" title="Front page">
          <Icon name="home" />
        </a>
        <h1>Odds</h1>
      </header>
      <Questions games={games} address={address} />
      <main>
        <hgroup class="odds-title">
          <p class="quiet">{game.title}</p>
          <h2>{card.about}</h2>
        </hgroup>
        {house && <HouseRules house={house} address={address} />}
        {answer.key === key && (
          <Question
            key={`${game.name} ${card.name}`}
            card={card}
            address={address}
            rules={answer.rules}
            hasHouseRules={Boolean(house?.rules.length)}
            onChange={setAddress}
          />
        )}
      </main>
    </div>
  );
}
