import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const pathOf = (name: string) => fileURLToPath(new URL(`../${name}.virtual.ts`, import.meta.url));

/** What the compiler says of each source, were it a file in tests/. */
export function typeErrors(sources: Record<string, string>): Record<string, string[]> {
  const options = {
    strict: true,
    noEmit: true,
    target: ts.ScriptTarget.ES2023,
    lib: ['lib.es2023.d.ts'],
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
  };
  const texts = new Map(Object.entries(sources).map(([name, text]) => [pathOf(name), text]));
  const host = {
    ...ts.createCompilerHost(options),
    readFile: (path: string) => texts.get(path) ?? ts.sys.readFile(path),
  };
  host.getSourceFile = (path, version) => ts.createSourceFile(path, host.readFile(path) ?? '', version);
  const program = ts.createProgram([...texts.keys()], options, host);
  const errorsIn = (file?: ts.SourceFile) =>
    [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(({ messageText }) =>
      ts.flattenDiagnosticMessageText(messageText, '\n'),
    );
  return Object.fromEntries(Object.keys(sources).map((name) => [name, errorsIn(program.getSourceFile(pathOf(name)))]));
}
