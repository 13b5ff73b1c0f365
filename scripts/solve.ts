import './support/content.ts';
import { solveCommand, USAGE } from './support/solve-command.ts';

try {
  console.log(JSON.stringify(solveCommand(process.argv.slice(2))));
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  process.exitCode = 2;
}
