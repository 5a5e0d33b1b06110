# The headers that programs and plugins may use. They are installed, and nothing else is.
set(MAPWRIGHT_SDK_HEADERS
    core/analysis/check.h
    core/analysis/world_check.h
    core/autotile/autotiler.h
    core/autotile/level_rule_tiler.h
    core/autotile/rule_tiler.h
    core/autotile/wang_tiler.h
    core/autotile/wang_tiles.h
    core/base/cancel.h
    core/base/error.h
    core/base/limits.h
    core/base/lookup.h
    core/base/random.h
    core/base/text_list.h
    core/formats/export_option.h
    core/formats/files.h
    core/formats/format.h
    core/formats/project/room_templates.h
    core/formats/registry.h
    core/formats/text_map.h
    core/generate/base.h
    core/generate/frame.h
    core/generate/generator.h
    core/generate/generator_registry.h
    core/generate/parameter.h
    core/generate/recipe_runner.h
    core/generate/toolkit/digger.h
    core/generate/toolkit/level_queries.h
    core/generate/toolkit/loop_progress.h
    core/generate/toolkit/partial_run.h
    core/generate/toolkit/placeable_prefabs.h
    core/generate/toolkit/planar_graph.h
    core/generate/toolkit/prefab_passage.h
    core/generate/toolkit/room_graph.h
    core/generate/toolkit/room_graph_problems.h
    core/generate/toolkit/prefab_painter.h
    core/generate/toolkit/prefab_pose.h
    core/generate/toolkit/side_ground.h
    core/generate/toolkit/side_site.h
    core/generate/toolkit/side_ways.h
    core/generate/toolkit/surroundings.h
    core/generate/toolkit/wall_carver.h
    core/grid/bands.h
    core/grid/bucket_queue.h
    core/grid/flood.h
    core/grid/grid.h
    core/grid/grid_chunk.h
    core/grid/mask.h
    core/grid/raster.h
    core/grid/regions.h
    core/grid/shapes.h
    core/grid/smooth_noise.h
    core/grid/steps.h
    core/grid/tunnels.h
    core/grid/value_block.h
    core/model/boxed.h
    core/model/cell.h
    core/model/definitions.h
    core/model/export_settings.h
    core/model/grid_shape.h
    core/model/indexed_objects.h
    core/model/items.h
    core/model/layer.h
    core/model/legend.h
    core/model/level.h
    core/model/level_rules.h
    core/model/map_content.h
    core/model/map_object.h
    core/model/movement.h
    core/model/pattern_rule.h
    core/model/prefab.h
    core/model/problem_kind.h
    core/model/project.h
    core/model/property.h
    core/model/recipe.h
    core/model/run_history.h
    core/model/shown_objects.h
    core/model/symmetry.h
    core/model/theme.h
    core/model/tile_fill.h
    core/model/tile_ref.h
    core/model/tiled_data.h
    core/model/tileset.h
    core/model/wang_set.h
    core/model/world.h
    core/movement/body.h
    core/movement/flight.h
    core/movement/jump_arcs.h
    core/movement/movement_model.h
    core/movement/route.h
    core/movement/side_cells.h
    core/movement/side_reach.h
    core/movement/side_terrain.h
    core/repair/climb_search.h
    core/repair/leap_table.h)

# The bundled plugins see only this folder, so they build as anyone else's would.
set(MAPWRIGHT_SDK_DIR ${PROJECT_BINARY_DIR}/sdk)
file(GLOB_RECURSE staged RELATIVE ${MAPWRIGHT_SDK_DIR} ${MAPWRIGHT_SDK_DIR}/*.h)
list(REMOVE_ITEM staged ${MAPWRIGHT_SDK_HEADERS} core/base/export.h core/base/plugin_id.h)
foreach(header IN LISTS staged)
    file(REMOVE ${MAPWRIGHT_SDK_DIR}/${header})
endforeach()

set(digests "")
foreach(header IN LISTS MAPWRIGHT_SDK_HEADERS)
    set(source ${PROJECT_SOURCE_DIR}/${header})
    cmake_path(GET header PARENT_PATH folder)
    file(MAKE_DIRECTORY ${MAPWRIGHT_SDK_DIR}/${folder})
    file(CREATE_LINK ${source} ${MAPWRIGHT_SDK_DIR}/${header} SYMBOLIC COPY_ON_ERROR)

    # Comments, spacing and line ends do not change what is compiled.
    file(READ ${source} code)
    string(REGEX REPLACE "//[^\n]*|[ \r\n]+" "" code "${code}")
    string(SHA1 digest "${code}")
    string(APPEND digests ${digest})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
endforeach()

# A plugin carries this digest, so one that was built against other headers is never run.
string(SHA1 digest ${digests})
string(SUBSTRING ${digest} 0 12 MAPWRIGHT_SDK_DIGEST)
configure_file(${CMAKE_CURRENT_LIST_DIR}/plugin_id.h.in ${MAPWRIGHT_SDK_DIR}/core/base/plugin_id.h)
