#pragma once

class QWidget;

namespace mapwright {

struct Parts;

/// Returns the page that shows while no project is open.
QWidget* makeWelcomePage(const Parts& parts);

} // namespace mapwright
