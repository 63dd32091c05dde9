const NAMED: Readonly<Record<string, string>> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

export const numbered = (character: string): string => `&#${character.charCodeAt(0)};`;
const entity = (character: string): string => NAMED[character] ?? numbered(character);

/** An attribute's value, with its quotes. */
export const inMarkup = (text: string): string => `"${text.replace(/[&"<>\n\r]/g, entity)}"`;

/** Text between tags. Braces would be code to React and Vue, and brackets to WordPress. */
export const asText = (text: string): string => text.replace(/[&<>{}[\]\\]/g, entity);
