// The speed baseline: moves a second through boardgame.io's local client, on one core.
// A move rolls a die and changes one or two of 20 figures; there is no geometry and no bot.
// bench/run installs its package, in this folder alone.
process.env.NODE_ENV = "production";
const { Client } = require("boardgame.io/client");

const FIGURES = 20;
const MOVES_A_GAME = 200;
const game = {
  seed: 1,
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  setup: () => ({ figures: Array.from({ length: FIGURES }, (_, x) => ({ x, wounds: 0 })) }),
  moves: {
    act: ({ G, random }, index) => {
      const roll = random.D6();
      G.figures[index].x += roll;
      if (roll >= 5) G.figures[(index + 1) % FIGURES].wounds += 1;
    },
  },
};

function movesPerSecond(games) {
  const start = performance.now();
  for (let played = 0; played < games; played++) {
    const client = Client({ game, numPlayers: 2, debug: false });
    client.start();
    for (let move = 0; move < MOVES_A_GAME; move++) client.moves.act(move % FIGURES);
    if (client.getState()._stateID !== MOVES_A_GAME) throw new Error("a move was not applied");
    client.stop();
  }
  return (games * MOVES_A_GAME * 1000) / (performance.now() - start);
}

// The first games only warm the compiler up.
movesPerSecond(30);
console.log(Math.round(movesPerSecond(60)));
