#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace mapwright::test {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

bool registerSuite(const char* file, const SuiteFactory& factory) noexcept;

} // namespace mapwright::test

/// Makes a QtTest class runnable under the name of its file: `core-tests grid_test [function]`.
#define MAPWRIGHT_SUITE(Class)                                                                     \
    [[maybe_unused]] static const bool isRegistered##Class =                                       \
        mapwright::test::registerSuite(__FILE__, [] { return std::make_unique<Class>(); });
