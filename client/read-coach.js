// Prints the coach's answers, as benchmarks/vienna_coach.py pipes them in, in the client's words.
import { json } from "node:stream/consumers";
import { createServer } from "vite";

globalThis.document = { documentElement: {} };
const server = { middlewareMode: true, ws: false, watch: null };
const quiet = { configFile: false, optimizeDeps: { noDiscovery: true } };
const vite = await createServer({ root: import.meta.dirname, server, ...quiet });
const { chosenLanguage, loadWords } = await vite.ssrLoadModule("/src/shell/language.ts");
const { adviceText, pointsText } = await vite.ssrLoadModule("/src/vienna/sentences/coach.ts");
const { habits } = await vite.ssrLoadModule("/src/vienna/coach/words.ts");
const { review } = await vite.ssrLoadModule("/src/vienna/review/words.ts");

function lines({ box, step, advice }) {
  const { move, sequel, reason, gap, other, otherInFull } = adviceText(box, step, advice);
  if (!advice.cost) return [`${move} ${sequel}`, reason, other && `${gap} ${other}`];
  const played = `${review.cost(pointsText(advice.cost))}. ${review.played} ${otherInFull}`;
  return [played, `${review.better} ${move} ${sequel}`, reason, advice.habit && habits[advice.habit]];
}

for (const answer of await json(process.stdin)) {
  console.log(`\n${answer.place}`);
  for (const language of process.argv.slice(2)) {
    chosenLanguage.value = language;
    await loadWords();
    console.log(`  ${language}  ${lines(answer).filter(Boolean).join("\n      ")}`);
  }
}
await vite.close();
