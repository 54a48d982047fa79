import ts from 'typescript';

/** Most of a small program is the DOM's and React's types, so each file is read once for all programs. */
const parsed = new Map();

/** Compiles as a strict project would, and gives the errors in its own files and in this package's declarations. */
export function compile(files, settings = {}) {
  const json = { strict: true, module: 'nodenext', target: 'es2022', jsx: 'react-jsx', types: [], ...settings };
  const { options } = ts.convertCompilerOptionsFromJson(json, '.');
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.getSourceFile = (name, ...rest) => parsed.get(name) ?? parsed.set(name, getSourceFile(name, ...rest)).get(name);

  const program = ts.createProgram(files, options, host);
  const checked = program
    .getSourceFiles()
    .filter(({ fileName }) => !/node_modules\/(?!forty-thieves\/)/.test(fileName));
  const errors = checked.flatMap((file) => ts.getPreEmitDiagnostics(program, file));
  if (options.outDir) program.emit();
  return ts.formatDiagnostics(errors, host);
}
