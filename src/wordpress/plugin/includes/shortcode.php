<?php
/**
 * The shortcodes [arcade] and [arcade_leaderboard].
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const SHORTCODES = array( 'arcade', 'arcade_leaderboard' );

/** Any quotation mark that a word processor, an editor or wptexturize() leaves around a value. */
const QUOTE = '(?:["\'«»‘-„′″]|&(?:quot|[lr][sda]quo|#0*(?:34|39|171|187|821[6-9]|822[0-2]|824[23]));)';
const SPACE = '(?:[\s\x{200b}]|&nbsp;)';
const ENDED = '(?=' . SPACE . '|$)';
const VALUE = '(?|"([^"]*)"' . ENDED . '|\'([^\']*)\'' . ENDED . '|' . QUOTE . '(.*?)' . QUOTE . ENDED . '|(.*?)' . ENDED . ')';
const PAIR  = '/' . SPACE . '*+([^\s=]+?)(?:' . SPACE . '*+=' . SPACE . '*+' . VALUE . '|' . ENDED . ')/su';

/** The line breaks, links and formatting that editors put inside a shortcode. */
const EDITOR_MARKUP = '/<\/?(?:br|p|a|span|em|strong|code)\b[^<>]*>/i';

/** The plain text of each attribute in a shortcode. A name that stands alone has an empty one. */
function read_shortcode( string $text ): array {
	$unformatted = preg_replace( EDITOR_MARKUP, '', preg_replace( '/<br\s*\/?>\n?/i', "\n", $text ) );
	preg_match_all( PAIR, $unformatted, $pairs, PREG_SET_ORDER );
	$values = array();
	foreach ( $pairs as $pair ) {
		$values[ bare( decode( $pair[1] ) ) ] = decode( $pair[2] ?? '' );
	}
	preg_match_all( '/([^:;]+):\s*([^;]+)/', $values['style'] ?? '', $declarations, PREG_SET_ORDER );
	foreach ( $declarations as [ , $property, $value ] ) {
		if ( str_starts_with( bare( $property ), 'arcade' ) ) {
			$values[ $property ] = trim( $value );
		}
	}
	return $values;
}

/**
 * Renders the shortcode from its text. The attributes that WordPress would hand to a callback have been split
 * at the spaces inside curly quotes, and have lost their backslashes.
 *
 * @param string|false $output What another plugin wants in its place.
 * @param string       $name   The shortcode's name.
 * @param array|string $parsed Its attributes as WordPress reads them.
 * @param string[]     $parts  The match of get_shortcode_regex().
 */
function render_shortcode( $output, $name, $parsed, $parts ) {
	if ( ! in_array( $name, SHORTCODES, true ) || false !== $output ) {
		return $output;
	}
	$values = read_shortcode( $parts[3] );
	if ( 'arcade_leaderboard' === $name ) {
		return $parts[1] . leaderboard_markup( $values ) . $parts[6];
	}
	$reward = trim( $parts[5] ) ? '<span slot="game-over">' . do_shortcode( $parts[5] ) . '</span>' : '';
	return $parts[1] . game_markup( $values['game'] ?? (string) array_key_first( $values ), $values, $reward ) . $parts[6];
}
add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_shortcode', 20, 4 );

function register_shortcodes(): void {
	foreach ( SHORTCODES as $name ) {
		add_shortcode( $name, '__return_empty_string' );
	}
}
add_action( 'init', __NAMESPACE__ . '\register_shortcodes' );
