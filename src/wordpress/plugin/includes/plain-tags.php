<?php
/**
 * Lets posts and widgets hold the elements' own tags.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/**
 * Each tag keeps its own attributes and those that any element may have. Its children may name a slot.
 *
 * @param array        $allowed The attributes of each allowed tag.
 * @param string|array $context What is being filtered.
 */
function allow_tags( $allowed, $context ) {
	if ( 'post' !== $context ) {
		return $allowed;
	}
	foreach ( catalogue()['elements'] as $tag => $element ) {
		$allowed[ $tag ] = array_fill_keys( $element['attributes'], true ) + ( $allowed['span'] ?? array() );
	}
	foreach ( array_intersect( array( 'a', 'div', 'img', 'p', 'span' ), array_keys( $allowed ) ) as $child ) {
		$allowed[ $child ]['slot'] = true;
	}
	return $allowed;
}
add_filter( 'wp_kses_allowed_html', __NAMESPACE__ . '\allow_tags', 10, 2 );

/**
 * Adds the loader if `$html` has one of the tags. It closes a tag that has no end, such as `<flappy-bird />`, which
 * would otherwise hide the rest of the post.
 *
 * @param string|null $html A post, a block or a widget.
 */
function serve_tags( $html ) {
	foreach ( is_string( $html ) ? array_keys( catalogue()['elements'] ) : array() as $tag ) {
		$opening = "<$tag(?=[\s\/>])(?:[^>\"']++|\"[^\"]*+\"|'[^']*+')*+>";
		if ( preg_match( "/$opening/i", $html ) ) {
			enqueue_loader();
			$html = preg_replace( "/$opening(?!(?:[^<]++|<(?!\/?$tag\b))*+<\/$tag\b)/i", "$0</$tag>", $html ) ?? $html;
		}
	}
	return $html;
}
add_filter( 'the_content', __NAMESPACE__ . '\serve_tags', 8 );
add_filter( 'widget_text', __NAMESPACE__ . '\serve_tags' );
add_filter( 'render_block_core/html', __NAMESPACE__ . '\serve_tags' );
