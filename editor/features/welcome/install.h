#pragma once

class QWidget;

namespace mapwright {

struct WindowParts;

/// Returns the page that is shown while no project is open, and adds the first steps that follow
/// it.
QWidget* makeWelcomePage(const WindowParts& parts);

} // namespace mapwright
