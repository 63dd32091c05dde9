// The parts of WordPress's `wp` global that the blocks use.

/** What React renders. */
export type Rendered = object | string | false | null | undefined;
type Component<Props = Record<string, unknown>> = (props: Props) => Rendered;
type Components<Name extends string> = Readonly<Record<Name, Component>>;

export interface Block<Attributes = object> {
  readonly clientId: string;
  readonly name: string;
  readonly attributes: Attributes;
  readonly innerBlocks: readonly Block[];
}

export interface BlockProps<Attributes> extends Pick<Block<Attributes>, 'clientId' | 'attributes'> {
  readonly isSelected: boolean;
  readonly setAttributes: (changed: Partial<Attributes>) => void;
}

type Select = (store: 'core/block-editor') => { getBlocks(): readonly Block[] };

declare const wp: {
  blocks: { registerBlockType(name: string, settings: object): void };
  blockEditor: Components<'InspectorControls' | 'MediaUpload' | 'MediaUploadCheck' | 'PanelColorSettings'> & {
    useBlockProps(): object;
  };
  components: Components<
    | 'Button'
    | 'ComboboxControl'
    | 'Flex'
    | 'Notice'
    | 'PanelBody'
    | 'Placeholder'
    | 'SelectControl'
    | 'TextareaControl'
    | 'TextControl'
    | 'ToggleControl'
  >;
  data: {
    useSelect<Value>(read: (select: Select) => Value, dependencies: unknown[]): Value;
    dispatch(store: 'core/block-editor'): { updateBlockAttributes(clientId: string, changed: object): void };
  };
  element: {
    createElement<Props>(type: Component<Props> | string, props: Props, ...children: Rendered[]): Rendered;
    useEffect(effect: () => (() => void) | undefined, dependencies: unknown[]): void;
    useState<State>(first: State): [State, (next: State | ((last: State) => State)) => void];
  };
  htmlEntities: { decodeEntities(html: string): string };
  i18n: { __(text: string, domain: 'arcade-elements'): string };
};

export const { blocks, blockEditor, data } = wp;
export const { createElement, useEffect, useState } = wp.element;

/** Asks for a control's present size and margins. WordPress warns of the older ones. */
function current(Control: Component, sized = true): Component {
  const looks = { __nextHasNoMarginBottom: true, ...(sized && { __next40pxDefaultSize: true }) };
  return (props) => createElement(Control, { ...looks, ...props });
}

export const components = {
  ...wp.components,
  ComboboxControl: current(wp.components.ComboboxControl),
  SelectControl: current(wp.components.SelectControl),
  TextControl: current(wp.components.TextControl),
  TextareaControl: current(wp.components.TextareaControl, false),
  ToggleControl: current(wp.components.ToggleControl, false),
};
export const { decodeEntities } = wp.htmlEntities;
export const { __ } = wp.i18n;
