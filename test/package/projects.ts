// Other people's projects, made in a scratch folder.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';

export const tool = (name) => resolve('node_modules/.bin', name);

export function useScratch() {
  const scratch = mkdtempSync(join(tmpdir(), 'forty-thieves-'));
  afterAll(() => rmSync(scratch, { recursive: true }));
  return scratch;
}

/** Gives what the command printed. If it fails, that is in the error. */
export async function run(cwd, command, ...args) {
  // The variables of the npm that runs the tests would point these commands back at the checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_)|npm_config_local|NODE_ENV)/.test(name)),
  );
  try {
    return (await promisify(execFile)(command, args, { cwd, env })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** Packing may build, so it happens in a copy: the other tests are reading this checkout's dist. */
export function copyCheckout(copy) {
  const left = ['node_modules', 'storybook-static', '.git'];
  cpSync('.', copy, { recursive: true, filter: (path) => !left.includes(basename(path)) });
}

export async function install(project, ...args) {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', ...args);
}

const PLAY = `
  import { loadGame } from 'forty-thieves';
  import { createController } from 'forty-thieves/controller';
  import { solve } from 'forty-thieves/solver';
  import 'forty-thieves/widget';
  import 'forty-thieves/locales/ja';
  const controller = createController({ deal: 24, autoCollect: false });
  await controller.ready;
  solve(controller.game.state, { timeMs: 30000 }).line.forEach(controller.send);
  console.log(loadGame(controller.game.save()).state.status);
  controller.close();`;

/** Plays a game through every entry point, and gives how it ended. */
export const playInNode = async (project) =>
  (await run(project, process.execPath, '--input-type=module', '--eval', PLAY)).trim();
