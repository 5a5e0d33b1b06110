#include <QObject>

/// Built for Mapwright 0.1.0. None of this code may run, so running it ends the test.
class OtherInterface : public QObject {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.mapwright.Generator/1")

public:
    OtherInterface() { qFatal("A module for another interface was run"); }
};

#include "other_interface.moc"
