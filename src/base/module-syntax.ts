// A Babel plugin for jiti, which by itself gives `undefined` for a name that is not exported, knows only some uses of
// `import.meta`, and drops most decorators.

/** A name that a module takes from another. One that it only exports again, `as` some name, may be a type. */
export interface Wanted {
  readonly specifier: string;
  readonly name: string;
  readonly line: number;
  readonly as?: string;
}

/** What the transpiled code calls its `import.meta`, and the function that it tells what it wants. */
export const ADDED_NAMES = ['ludolabImportMeta', 'ludolabWants'];

/** jiti keeps what it has transpiled by the text alone, so this is added to it. Change it with the plugin. */
export const PLUGIN_MARK = '\n// ludolab 1';

// As much of Babel's types as is used here.
interface Syntax {
  readonly type: string;
  readonly loc: { readonly start: { readonly line: number; readonly column: number } };
  readonly name?: string;
  readonly value?: string;
  readonly importKind?: string;
  readonly exportKind?: string;
  readonly source?: Syntax | null;
  readonly meta?: Syntax;
  readonly specifiers?: readonly Syntax[];
  readonly local?: Syntax;
  readonly imported?: Syntax;
  readonly exported?: Syntax;
  readonly body?: readonly Syntax[];
}

interface Path {
  readonly node: Syntax;
  readonly parent: Syntax;
  readonly scope: { getBinding(name: string): { referencePaths: readonly Path[] } | undefined };
  findParent(test: (path: Path) => boolean): Path | null;
  traverse(visitor: Record<string, (path: Path) => void>): void;
  replaceWith(node: unknown): void;
  unshiftContainer(key: 'body', node: unknown): void;
}

interface Babel {
  readonly template: { statement: { ast(code: string): unknown }; expression: { ast(code: string): unknown } };
}

const nameOf = (node: Syntax | undefined): string => node?.name ?? node?.value ?? 'default';

const isInType = (use: Path): boolean =>
  use.findParent(({ node }) => /^TS(TypeReference|TypeQuery|ExpressionWithTypeArguments)$/.test(node.type)) !== null;

function wantedBy(program: Path, typeScript: boolean): Wanted[] {
  return (program.node.body ?? []).flatMap(({ source, specifiers = [], importKind, exportKind }) =>
    specifiers.flatMap((item): Wanted[] => {
      const isType = [importKind, exportKind, item.importKind, item.exportKind].includes('type');
      if (!source || isType || item.type.includes('Namespace')) return [];
      const place = { specifier: nameOf(source), line: item.loc.start.line };
      if (item.exported)
        return [{ ...place, name: nameOf(item.local), ...(typeScript && { as: nameOf(item.exported) }) }];
      const wanted = { ...place, name: nameOf(item.imported) };
      const uses = program.scope.getBinding(nameOf(item.local))?.referencePaths.filter((use) => !isInType(use)) ?? [];
      if (!typeScript || uses.some(({ parent }) => parent.type !== 'ExportSpecifier')) return [wanted];
      return uses.map(({ parent }) => ({ ...wanted, as: nameOf(parent.exported) }));
    }),
  );
}

function refuseDecorator({ node }: Path): never {
  const message = 'Decorators are not supported. Compile the file with tsc, and give its .js.';
  throw Object.assign(new Error(message), { code: 'ParseError', loc: node.loc.start });
}

/** It works before jiti's own plugins do. */
export function moduleSyntax(typeScript: boolean): (babel: Babel) => object {
  const [importMeta, wants] = ADDED_NAMES;
  return ({ template }) => ({
    pre({ path: program }: { path: Path }): void {
      program.traverse({
        Decorator: refuseDecorator,
        MetaProperty(path) {
          if (nameOf(path.node.meta) === 'import') path.replaceWith(template.expression.ast(importMeta));
        },
      });
      const wanted = wantedBy(program, typeScript);
      if (wanted.length === 0) return;
      program.unshiftContainer('body', template.statement.ast(`${wants}(${JSON.stringify(JSON.stringify(wanted))})`));
    },
  });
}
