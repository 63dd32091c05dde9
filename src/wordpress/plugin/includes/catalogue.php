<?php
/**
 * The elements and what they take, from the catalogue.json that the build generates.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** It has `elements`, with each tag's `attributes` and `theme`, the tags of the `games`, and their `placeholders`. */
function catalogue(): array {
	static $catalogue;
	$catalogue ??= wp_json_file_decode( dirname( PLUGIN_FILE ) . '/catalogue.json', array( 'associative' => true ) );
	return $catalogue;
}

/** A name without its case and punctuation, so that "Flappy Bird" and "flappy–bird" both mean flappy-bird. */
function bare( string $name ): string {
	return preg_replace( '/[^a-z0-9]/', '', strtolower( $name ) );
}

/** Each of `$names` by its bare form. */
function by_bare_name( array $names ): array {
	return array_combine( array_map( __NAMESPACE__ . '\bare', $names ), $names );
}
