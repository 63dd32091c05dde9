<?php
/**
 * Adds the loader only to a page that shows a game.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const STYLE  = 'arcade-elements';
const LOADER = 'arcade-elements-loader';

function loader_url(): string {
	return add_query_arg( 'ver', VERSION, plugins_url( 'arcade/loader.js', PLUGIN_FILE ) );
}

/** The loader finds its files by its own address, so the attributes ask optimisers to leave it where it is. */
function loader_tag( string $markup, string $handle, string $src ): string {
	if ( LOADER !== $handle ) {
		return $markup;
	}
	return wp_get_script_tag(
		array(
			'type'             => 'module',
			'src'              => $src,
			'id'               => LOADER . '-js',
			'data-cfasync'     => 'false',
			'data-noptimize'   => '1',
			'data-no-optimize' => '1',
			'data-no-minify'   => '1',
		)
	);
}
add_filter( 'script_loader_tag', __NAMESPACE__ . '\loader_tag', 10, 3 );

function enqueue_loader(): void {
	// An excerpt is made from the rendered post, and then loses its tags.
	if ( doing_filter( 'get_the_excerpt' ) ) {
		return;
	}
	wp_enqueue_script( LOADER, loader_url(), array(), null, true );
	wp_enqueue_style( STYLE );
}

/** Centres the blocks, and keeps each game's place until its script has run. */
function register_style(): void {
	wp_register_style( STYLE, false, array(), VERSION );
	wp_add_inline_style( STYLE, catalogue()['placeholders'] . ':is(.wp-block-arcade-elements-game,.wp-block-arcade-elements-leaderboard)>*{margin-inline:auto}' );
}
add_action( 'init', __NAMESPACE__ . '\register_style' );

/** A classic theme prints its head before it renders a post, so the style cannot wait for that. */
function enqueue_style_early(): void {
	$mention = '/\[arcade\b|wp:arcade-elements|<(' . implode( '|', catalogue()['games'] ) . ')\b/i';
	if ( is_singular() && preg_match( $mention, get_post_field( 'post_content', get_queried_object_id(), 'raw' ) ) ) {
		wp_enqueue_style( STYLE );
	}
}
add_action( 'wp_enqueue_scripts', __NAMESPACE__ . '\enqueue_style_early' );
