#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the Templates panel, and the commands that make and use Tiled's object templates.
void installTemplates(const WindowParts& parts);

} // namespace mapwright
