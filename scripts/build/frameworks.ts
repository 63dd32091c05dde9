// What each framework's templates call a game's attributes and events.
//
// The generators that exist for this fail the type tests in test/integration/frameworks: @wc-toolkit/jsx-types
// refuses React's refs, custom-element-vuejs-integration misnames every event, and the types of
// custom-element-svelte-integration never reach Svelte.
import { type GameAttribute, games, type TagDeclaration } from '../manifest.js';

interface Framework {
  readonly imports: string;
  propName(attribute: GameAttribute): string;
  propType(attribute: GameAttribute): string;
  listenerNames(event: string): string[];
  /** The type of a tag, given the interface of its own props. */
  tag(element: TagDeclaration, props: string): string;
  /** Makes the interface `Tags` known to the framework. */
  readonly registration: string;
}

/** A template may give a value either as itself or as an attribute's text. */
function valueOrText({ type, setting }: GameAttribute): string {
  if (setting.kind === 'flag') return `${type.text} | 'true' | 'false'`;
  return setting.kind === 'number' ? `${type.text} | \`\${number}\`` : type.text;
}

const react: Framework = {
  imports: `import type { CSSProperties, DetailedHTMLProps, HTMLAttributes } from 'react';`,
  // On a server React writes every prop as an attribute, so a property's name would be lost.
  propName: ({ name }) => name,
  // React leaves out an attribute that is `false`, which does not turn off a flag that is on by default.
  propType: (attribute) =>
    attribute.setting.kind === 'flag' && attribute.setting.defaults !== false
      ? `true | 'true' | 'false'`
      : valueOrText(attribute),
  listenerNames: (event) => [`on${event}`],
  tag({ name, cssProperties }, props) {
    const style = cssProperties.map((property) => `'${property.name}'?: string`).join('; ');
    return `DetailedHTMLProps<HTMLAttributes<${name}>, ${name}> & ${props} & { style?: (CSSProperties & { ${style} }) | undefined }`;
  },
  registration: `declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}`,
};

const vue: Framework = {
  imports: `import type { HTMLAttributes, PublicProps } from 'vue';`,
  // Vue's checker turns `pipe-speed` into `pipeSpeed`, and `@game-over` into `onGameOver`.
  propName: ({ fieldName }) => fieldName,
  propType: valueOrText,
  listenerNames: (event) => [`on-${event}`.replace(/-(.)/g, (_pair, letter: string) => letter.toUpperCase())],
  tag: ({ name }, props) => `new () => ${name} & { $props: HTMLAttributes & PublicProps & ${props} }`,
  registration: `declare module 'vue' {
  interface GlobalComponents extends Tags {}
}`,
};

const svelte: Framework = {
  imports: `import type { HTMLAttributes } from 'svelte/elements';`,
  propName: ({ name }) => name,
  propType: valueOrText,
  listenerNames: (event) => [`on${event}`, `on:${event}`],
  tag: ({ name }, props) => `HTMLAttributes<${name}> & ${props}`,
  registration: `declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Tags {}
}`,
};

export const frameworks = { react, vue, svelte };

function prop(name: string, type: string, description = ''): string {
  return `  /** ${description.replaceAll('*/', '*\\/')} */\n  '${name}'?: ${type} | null | undefined;`;
}

function propsOf(framework: Framework, { name, attributes, members, events }: TagDeclaration): string {
  const props = [
    ...attributes.map((it) => prop(framework.propName(it), framework.propType(it), it.description)),
    ...members
      .filter((it) => it.kind === 'field' && !it.readonly && !('attribute' in it))
      .map((it) => prop(it.name, `${name}['${it.name}']`, it.description)),
    ...events.flatMap((it) =>
      framework
        .listenerNames(it.name)
        .map((listener) => prop(listener, `((event: ${it.type.text}) => void)`, it.description)),
    ),
  ];
  return `export interface ${name}Props {\n${props.join('\n')}\n}`;
}

/** The text of a declaration file that lies one folder below the package's own types. */
export function typesFor(framework: Framework, elements: TagDeclaration[]): string {
  const tags = elements.map(
    (it) => `  /** ${it.description} */\n  '${it.tagName}': ${framework.tag(it, `${it.name}Props`)};`,
  );
  return [
    framework.imports,
    `import type { ArcadeEvent, ${games.map(({ name }) => name).join(', ')} } from '../index.js';`,
    `import type { ArcadeLeaderboard, LeaderboardEvent } from '../leaderboard/element.js';`,
    ...elements.map((element) => propsOf(framework, element)),
    `interface Tags {\n${tags.join('\n')}\n}`,
    `${framework.registration}\n`,
  ].join('\n\n');
}
