<?php
/**
 * The block. It saves no markup, so a change of the plugin never makes a saved block invalid.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

function render_game_block( array $attributes ): string {
	if ( empty( $attributes['game'] ) ) {
		return '';
	}
	$stored = array_filter( (array) ( $attributes['settings'] ?? array() ), 'is_scalar' );
	$values = array_map( fn( $value ) => decode( is_string( $value ) ? $value : wp_json_encode( $value ) ), $stored );
	return sprintf( '<div %s>%s</div>', get_block_wrapper_attributes(), game_markup( $attributes['game'], $values ) );
}

function register_block(): void {
	register_block_type( dirname( PLUGIN_FILE ) . '/block', array( 'render_callback' => __NAMESPACE__ . '\render_game_block' ) );
}
add_action( 'init', __NAMESPACE__ . '\register_block' );

/** The preview adds the loader by itself. A `script` in block.json would load on every page of the site. */
function tell_editor_of_loader(): void {
	wp_add_inline_script(
		generate_block_asset_handle( 'arcade-elements/game', 'editorScript' ),
		'var arcadeElementsLoader = ' . wp_json_encode( loader_url() ) . ';',
		'before'
	);
}
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\tell_editor_of_loader' );
