import { dirname, resolve } from 'node:path';
import ts from 'typescript';

/** The name of the declarations that stand for a source file. */
export const declarationOf = (file) => file.replace(/\.[jt]s$/, '.d.ts');

/**
 * Hands Rollup the declarations of the entry points and of all that they import, from one TypeScript program.
 * Left to itself, the dts plugin makes a program for each entry point, which takes most of the build's time.
 */
export function declarations(entries) {
  const texts = new Map();
  return {
    name: 'declarations',
    buildStart() {
      const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
      const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, resolve('.'), 'tsconfig.json');
      const program = ts.createProgram(entries, {
        ...options,
        noEmit: false,
        declaration: true,
        emitDeclarationOnly: true,
        stripInternal: true,
        // Checking is the job of `npm run typecheck`.
        noCheck: true,
        types: [],
      });
      const { diagnostics } = program.emit(undefined, (file, text) => texts.set(resolve(file), text));
      if (diagnostics.length) this.error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
    },
    resolveId(id, importer) {
      const file = importer ? declarationOf(resolve(dirname(importer), id)) : id;
      return texts.has(file) ? file : null;
    },
    load: (id) => texts.get(id),
  };
}
