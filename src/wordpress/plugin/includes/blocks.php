<?php
/**
 * The blocks. They save no markup, so a change of the plugin never makes a saved block invalid.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const EDITOR = 'arcade-elements-editor';

/** A block's settings as plain text. */
function settings_of( array $attributes ): array {
	$stored = array_filter( (array) ( $attributes['settings'] ?? array() ), 'is_scalar' );
	return array_map( fn( $value ) => decode( is_string( $value ) ? $value : wp_json_encode( $value ) ), $stored );
}

function wrapped( string $markup ): string {
	return sprintf( '<div %s>%s</div>', get_block_wrapper_attributes(), $markup );
}

function render_game_block( array $attributes ): string {
	return empty( $attributes['game'] ) ? '' : wrapped( game_markup( $attributes['game'], settings_of( $attributes ) ) );
}

function render_leaderboard_block( array $attributes ): string {
	return wrapped( leaderboard_markup( settings_of( $attributes ) ) );
}

function register_blocks(): void {
	$needs = array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-data', 'wp-element', 'wp-html-entities', 'wp-i18n' );
	wp_register_script( EDITOR, plugins_url( 'blocks/editor.js', PLUGIN_FILE ), $needs, VERSION, true );
	wp_set_script_translations( EDITOR, 'arcade-elements' );
	foreach ( array( 'game', 'leaderboard' ) as $name ) {
		register_block_type( dirname( PLUGIN_FILE ) . "/blocks/$name", array( 'render_callback' => __NAMESPACE__ . "\\render_{$name}_block" ) );
	}
}
add_action( 'init', __NAMESPACE__ . '\register_blocks' );

/** The preview adds the loader by itself. A `script` in block.json would load on every page of the site. */
function tell_editor_of_site(): void {
	$site = array(
		'loader' => loader_url(),
		'zone'   => (string) get_option( 'timezone_string' ),
	);
	wp_add_inline_script( EDITOR, 'var arcadeElementsSite = ' . wp_json_encode( $site ) . ';', 'before' );
}
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\tell_editor_of_site' );
