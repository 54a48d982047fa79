// Starts the contest: npm run contest -- [port] [folder for the data]
import { createContest } from './contest.js';

const [port = '4041', folder = 'contest-data'] = process.argv.slice(2);

function stop(error: Error): never {
  console.error(`The contest could not start. ${error.message}`);
  process.exit(1);
}

try {
  if (!/^\d+$/.test(port)) throw new Error(`The port must be a number, not "${port}".`);
  const server = createContest(folder).once('error', stop);
  server.listen(Number(port), '127.0.0.1', () => {
    const { port } = server.address() as { port: number };
    console.log(`The contest is at http://127.0.0.1:${port}/ and keeps its data in ${folder}.`);
  });
} catch (error) {
  stop(error as Error);
}
