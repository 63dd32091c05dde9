<?php
/**
 * Writes a game's tag, for the block and the shortcode.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** Words, numbers and colours, with no function that could load anything. */
const THEME_VALUE = '/^(?:\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color-mix|light-dark|var|calc)\(|[\p{L}\d\s#%.,)\/\'"_+-])++$/iu';

/** Text as the editors and the post filters store it. */
function decode( string $stored ): string {
	return html_entity_decode( $stored, ENT_QUOTES | ENT_XHTML, 'UTF-8' );
}

/** An attribute that no later filter takes for an entity, a shortcode or a new paragraph. */
function attribute( string $name, string $text ): string {
	$entities = array(
		'&'  => '&amp;',
		'['  => '&#091;',
		']'  => '&#093;',
		"\n" => '&#010;',
	);
	return sprintf( ' %s="%s"', $name, esc_attr( strtr( $text, $entities ) ) );
}

/** Tells whoever can mend it that no game has that name. Visitors see nothing. */
function unknown_game_notice( string $game ): string {
	if ( ! current_user_can( 'edit_posts' ) ) {
		return '';
	}
	/* translators: 1: the name that was typed, 2: a list of names. */
	$message = __( 'Arcade Elements has no game "%1$s". Choose one of: %2$s.', 'arcade-elements' );
	$text    = sprintf( $message, $game, implode( ', ', array_keys( games() ) ) );
	return '<strong class="arcade-elements-notice">' . esc_html( $text ) . '</strong>';
}

/**
 * A game's tag, with those of `$values` that are its attributes or theme. It loads the game's script too.
 *
 * @param string   $game     The game's name, as typed.
 * @param string[] $values   Plain text, by name as typed.
 * @param string   $children HTML.
 */
function game_markup( string $game, array $values, string $children = '' ): string {
	$tag = known_name( $game, array_keys( games() ) );
	if ( ! $tag ) {
		return unknown_game_notice( $game );
	}
	$theme      = games()[ $tag ]['theme'];
	$names      = array_merge( games()[ $tag ]['attributes'], $theme, array( 'lang', 'id', 'class' ) );
	$attributes = array();
	$style      = '';
	foreach ( $values as $typed => $value ) {
		$name = known_name( (string) $typed, $names );
		if ( in_array( $name, $theme, true ) ) {
			$style .= preg_match( THEME_VALUE, $value ) ? "$name:$value;" : '';
		} elseif ( $name ) {
			$attributes[ $name ] = attribute( $name, $value );
		}
	}
	enqueue_loader();
	return "<$tag" . implode( '', $attributes ) . ( $style ? attribute( 'style', $style ) : '' ) . ">$children</$tag>";
}
