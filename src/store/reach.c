/* opening_check_links, of store/opening.h. */
#include "store/opening.h"

#include "store/files.h"

/* Union-find: each place's index leads, parent by parent, to one that stands for its part. */
static int part_of(int *parents, int place)
{
    while (parents[place] != place) {
        parents[place] = parents[parents[place]];
        place = parents[place];
    }
    return place;
}

bool opening_check_links(const World *world, const char *path, Error *error)
{
    const int count = world->places.count;
    if (world->links.count == 0)
        return true;
    int *parents = NEW_ARRAY(error->arena, int, count);
    for (int i = 0; i < count; i++)
        parents[i] = i;
    FOR_EACH (const Link, link, world->links) {
        if (link->from != NULL && link->to != NULL) {
            const int joined = part_of(parents, link->to->index);
            parents[part_of(parents, link->from->index)] = joined;
        }
    }

    int *sizes = NEW_ARRAY(error->arena, int, count);
    int largest = 0;
    for (int i = 0; i < count; i++) {
        const int part = part_of(parents, i);
        largest = ++sizes[part] > sizes[largest] ? part : largest;
    }
    FOR_EACH (const Place, place, world->places) {
        if (part_of(parents, place->index) != largest)
            error_add(error, "%s: %s cannot be reached from %s.",
                      folder_path(error->arena, path, "links.csv"), place->key,
                      world->places.at[largest]->key);
    }
    return count == 0 || sizes[largest] == count;
}
