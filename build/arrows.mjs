// Writes functions as arrows, which minifiers leave alone because a declaration is hoisted and an arrow is not.
import { ancestor } from 'acorn-walk';
import { editing } from './editing.mjs';

const within = (node, outer) => outer.start <= node.start && node.end <= outer.end;

/** An arrow inside a function shares its `this`. Any other inner scope is counted too, which errs on the safe side. */
const usesThis = (scope) => scope.thisFound || scope.childScopes.some(usesThis);

/** Moves each of the `declarations` in a block up to before the first statement that might call it. */
function hoist(text, block, declarations, usesOf) {
  const placed = new Set();
  function reach(statement, before, seen = new Set()) {
    for (const declaration of declarations) {
      if (seen.has(declaration) || !usesOf(declaration).some((use) => within(use, statement))) continue;
      seen.add(declaration);
      if (declaration.start > before && !placed.has(declaration)) text.move(declaration.start, declaration.end, before);
      placed.add(declaration);
      reach(declaration, before, seen);
    }
  }
  for (const statement of block.body) if (!declarations.includes(statement)) reach(statement, statement.start);
}

/** For code that calls `new` on classes alone. */
export const arrows = () =>
  editing('arrows', (text, tree, scopes) => {
    const declared = new Map();
    ancestor(tree, {
      Function(node, _, ancestors) {
        const parent = ancestors.at(-2);
        const isMethod = parent.type === 'MethodDefinition' || parent.method || /get|set/.test(parent.kind);
        const isDeclaration = node.type === 'FunctionDeclaration' && parent.type === 'BlockStatement';
        if (node.type === 'ArrowFunctionExpression' || node.generator || isMethod || (node.id && !isDeclaration))
          return;
        const scope = scopes.acquire(node, true);
        if (usesThis(scope) || scope.set.get('arguments').references.length) return;

        const opening = isDeclaration ? `let ${node.id.name}=` : '(';
        text.update(node.start, text.original.indexOf('(', node.start), opening + (node.async ? 'async' : ''));
        text.prependRight(node.body.start, '=>').appendLeft(node.end, isDeclaration ? ';' : ')');
        if (isDeclaration) declared.set(parent, [...(declared.get(parent) ?? []), node]);
      },
    });
    const usesOf = (node) => scopes.getDeclaredVariables(node)[0].references.map(({ identifier }) => identifier);
    for (const [block, declarations] of declared) hoist(text, block, declarations, usesOf);
  });
