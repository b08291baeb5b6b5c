#include "store/common/bd-window-state.h"

#include "store/common/bd-save.h"

enum {
  FORMAT = 1,
  DEFAULT_WIDTH = 1180,
  DEFAULT_HEIGHT = 800,
  SHORTEST_SIDE = 320,
  LONGEST_SIDE = 8192
};

static char *
state_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "bayesdecide", "window.json", NULL);
}

static int
side (const json_t *root, const char *key, int fallback)
{
  const json_int_t length = json_integer_value (json_object_get (root, key));

  return length >= SHORTEST_SIDE && length <= LONGEST_SIDE ? (int) length : fallback;
}

static json_t *
load (void)
{
  g_autofree char *path = state_path ();

  return json_load_file (path, 0, NULL);
}

/* Takes @members, and keeps the file's others. */
static void
save (json_t *members)
{
  g_autofree char *path = state_path ();
  g_autoptr (json_t) stored = load ();
  g_autoptr (json_t) root = json_pack ("{si}", "format", FORMAT);

  json_object_update_new (root, members);
  json_object_update_missing (root, stored);
  if (json_number_value (json_object_get (stored, "format")) <= FORMAT)
    bd_save_private (root, path, NULL);
}

BdWindowState
bd_window_state_load (void)
{
  g_autoptr (json_t) root = load ();

  return (BdWindowState){ side (root, "width", DEFAULT_WIDTH),
                          side (root, "height", DEFAULT_HEIGHT),
                          json_is_true (json_object_get (root, "maximized")),
                          json_object_get (root, "width") == NULL };
}

void
bd_window_state_save (BdWindowState state)
{
  save (json_pack ("{si si sb}", "width", state.width, "height", state.height, "maximized",
                   state.maximized));
}

static unsigned
index_at (const json_t *root, const char *key)
{
  const json_int_t index = json_integer_value (json_object_get (root, key));

  return (unsigned) CLAMP (index, 0, G_MAXINT);
}

BdBookmark
bd_bookmark_load (void)
{
  g_autoptr (json_t) root = load ();

  return (BdBookmark){ index_at (root, "course_lesson"), index_at (root, "course_slide") };
}

void
bd_bookmark_save (BdBookmark bookmark)
{
  save (json_pack ("{sI sI}", "course_lesson", (json_int_t) bookmark.lesson, "course_slide",
                   (json_int_t) bookmark.slide));
}
