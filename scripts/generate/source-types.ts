// Asks the type checker for what the analyzer cannot see: the JSDoc behind mapped and spread types.
import ts from 'typescript';

const program = ts.createProgram(['src/index.ts', 'src/leaderboard/element.ts'], {
  module: ts.ModuleKind.NodeNext,
  strict: true,
  types: [],
});
const checker = program.getTypeChecker();

export interface Property {
  readonly name: string;
  readonly type: ts.Type;
  readonly description: string;
  readonly optional: boolean;
}

/** The class, interface or alias that `file` exports as `name`. */
export function exportedType(file: string, name: string): ts.Type {
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  const symbol = module && checker.tryGetMemberInModuleExports(name, module);
  if (!symbol) throw new Error(`${file} does not export ${name}.`);
  return checker.getDeclaredTypeOfSymbol(symbol);
}

/** A member that an element has anyway, such as `autofocus`, comes with the DOM's comment too. */
function descriptionOf(symbol: ts.Symbol): string {
  const own = symbol.getDocumentationComment(checker).filter(({ text }) => !text.includes('[MDN Reference]'));
  return ts.displayPartsToString(own).replace(/\s+/g, ' ').trim();
}

export function propertiesOf(type: ts.Type): Property[] {
  return type.getProperties().map((symbol) => ({
    name: symbol.name,
    type: checker.getNonNullableType(checker.getTypeOfSymbol(symbol)),
    description: descriptionOf(symbol),
    optional: !!(symbol.flags & ts.SymbolFlags.Optional),
  }));
}

/** A type as TypeScript, with its alias spelled out. */
export function typeText(type: ts.Type): string {
  const { InTypeAlias, NoTruncation, UseSingleQuotesForStringLiteralType } = ts.TypeFormatFlags;
  return checker.typeToString(
    type,
    undefined,
    InTypeAlias | NoTruncation | UseSingleQuotesForStringLiteralType,
  );
}
